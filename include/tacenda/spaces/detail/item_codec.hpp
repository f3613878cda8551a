#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/concepts/metadata.hpp>
#include <tacenda/concepts/schema/field.hpp>

/// Tags and metadata as bytes. Equal ones give equal bytes.
namespace tacenda::detail {

schema::blob encode(const tag_set& tags);

tag_set decode_tags(const schema::blob& stored);

/// Each key is followed by `s` and a string, `n` and a double's bits, or `t` or `f`.
schema::blob encode(const metadata& notes);

metadata decode_metadata(const schema::blob& stored);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/spaces/detail/item_codec.ipp>
#endif
