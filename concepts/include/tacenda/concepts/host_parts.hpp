#pragma once

#include <tacenda/concepts/any_store.hpp>
#include <tacenda/concepts/clock.hpp>
#include <tacenda/concepts/crypto.hpp>
#include <tacenda/concepts/limits.hpp>

#include <atomic>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

namespace tacenda::detail {

/// What every service takes from its host, with the types erased.
struct host_parts {
  any_store begin;
  std::function<void(std::span<std::uint8_t>)> fill_random;
  std::function<digest(std::string_view)> sha256;
  std::function<timestamp()> now;
  tacenda::limits limits;
  const void* store_address = nullptr;
  const std::atomic<std::uint64_t>* space_changes = nullptr;  ///< if the store `counts_changes`
};

}  // namespace tacenda::detail
