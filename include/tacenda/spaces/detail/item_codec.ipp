#pragma once

#include <tacenda/concepts/varint.hpp>
#include <tacenda/spaces/detail/item_codec.hpp>

#include <bit>
#include <cstdint>
#include <string>
#include <variant>

namespace tacenda::detail {

TACENDA_BODY schema::blob encode(const tag_set& tags) {
  schema::blob out;
  for (const auto& [key, value] : tags) {
    append_sized(out.bytes, key);
    append_sized(out.bytes, value);
  }
  return out;
}

TACENDA_BODY tag_set decode_tags(const schema::blob& stored) {
  tag_set tags;
  for (byte_reader bytes{stored.bytes}; !bytes.done();) {
    const auto key = bytes.sized();
    tags.emplace(key, bytes.sized());
  }
  return tags;
}

TACENDA_BODY schema::blob encode(const metadata& notes) {
  schema::blob out;
  for (const auto& [key, value] : notes) {
    append_sized(out.bytes, key);
    if (const auto* text = std::get_if<std::string>(&value)) {
      append_sized(out.bytes += 's', *text);
    } else if (const auto* number = std::get_if<double>(&value)) {
      append_varint(out.bytes += 'n', std::bit_cast<std::uint64_t>(*number));
    } else {
      out.bytes += std::get<bool>(value) ? 't' : 'f';
    }
  }
  return out;
}

TACENDA_BODY metadata decode_metadata(const schema::blob& stored) {
  metadata notes;
  for (byte_reader bytes{stored.bytes}; !bytes.done();) {
    auto& value = notes[std::string{bytes.sized()}];
    const auto type = bytes.byte();
    if (type == 's') {
      value = std::string{bytes.sized()};
    } else if (type == 'n') {
      value = std::bit_cast<double>(bytes.varint());
    } else {
      value = type == 't';
    }
  }
  return notes;
}

}  // namespace tacenda::detail
