#pragma once

#include <tacenda/sealing/detail/key_cache.hpp>

namespace tacenda::detail {

TACENDA_BODY std::optional<secret_key> key_cache::find(const std::string& check, timestamp now) {
  const std::lock_guard alone{lock_};
  trim(now);
  const auto found = keys_.find(check);
  return found == keys_.end() ? std::nullopt : std::optional{found->second};
}

TACENDA_BODY void key_cache::keep(const std::string& check, const secret_key& key, timestamp now) {
  const std::lock_guard alone{lock_};
  if (keys_.try_emplace(check, key).second) {
    by_age_.emplace_back(now, check);
  }
  trim(now);
}

TACENDA_BODY void key_cache::drop(const std::string& check) {
  const std::lock_guard alone{lock_};
  keys_.erase(check);
}

TACENDA_BODY void key_cache::trim(timestamp now) {
  while (!by_age_.empty() && (by_age_.size() > most_ || by_age_.front().first + lifetime_ <= now ||
                              now < by_age_.front().first)) {
    keys_.erase(by_age_.front().second);
    by_age_.pop_front();
  }
}

}  // namespace tacenda::detail
