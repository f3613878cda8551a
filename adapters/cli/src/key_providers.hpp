#pragma once

#include <tacenda/sealing/any_provider.hpp>

#include <string_view>

namespace tacenda::cli {

/// The provider that `--key` names. Throws `failure`.
any_key_provider open_provider(std::string_view source);

}  // namespace tacenda::cli
