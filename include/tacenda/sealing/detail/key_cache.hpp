#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/concepts/clock.hpp>
#include <tacenda/concepts/secret.hpp>

#include <chrono>
#include <cstddef>
#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

namespace tacenda::detail {

/// Unwrapped keys by their check. Using one never lengthens its life.
class key_cache {
 public:
  key_cache(std::chrono::milliseconds lifetime, std::size_t most)
      : lifetime_(lifetime), most_(most) {}

  [[nodiscard]] std::optional<secret_key> find(const std::string& check, timestamp now);

  void keep(const std::string& check, const secret_key& key, timestamp now);

  void drop(const std::string& check);

 private:
  /// A clock that was set back ends a life too.
  void trim(timestamp now);

  std::chrono::milliseconds lifetime_;
  std::size_t most_;
  std::mutex lock_;
  std::map<std::string, secret_key> keys_;
  std::deque<std::pair<timestamp, std::string>> by_age_;
};

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/sealing/detail/key_cache.ipp>
#endif
