#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/sealing/any_provider.hpp>
#include <tacenda/testing/law.hpp>

#include <functional>

namespace tacenda::testing {

/// The laws of `key_provider` that a provider breaks. `rotate`, if there is one, gives its key a
/// new version, and returns a provider that knows of it.
[[nodiscard]] violations check_key_provider(any_key_provider provider,
                                            const std::function<any_key_provider()>& rotate = {});

}  // namespace tacenda::testing

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/testing/key_providers.ipp>
#endif
