#pragma once

#include <tacenda/testing/key_providers.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <future>
#include <string>
#include <utility>
#include <vector>

namespace tacenda::testing {

namespace detail {

class provider_laws {
 public:
  explicit provider_laws(any_key_provider provider) : provider_(std::move(provider)) {}

  void gives_keys_back_in_order() const {
    for (const std::size_t count : {0, 1, 5}) {
      const auto keys = some_keys(count);
      check_opens(wrapped(keys), keys);
    }
  }

  void hides_the_key() const {
    const auto keys = some_keys(1);
    const auto wrap = wrapped(keys).at(0).wrapped;
    demand((wrap.key_version + wrap.bytes).find(keys[0].key.view()) == std::string::npos,
           "a wrap holds its key in the clear");
  }

  void binds_the_associated_data() const {
    const auto wraps = wrapped(some_keys(3));
    for (const auto& other :
         {wraps[1].associated + '\0', wraps[0].associated, wraps[2].associated}) {
      auto changed = wraps;
      changed[1].associated = other;
      demand(fails(changed, errc::corrupt), "with other associated data, a batch must be corrupt");
    }
  }

  void notices_damage() const {
    const auto wraps = wrapped(some_keys(2));
    const auto after = [&](auto change) {
      auto changed = wraps;
      change(changed[1].wrapped.bytes);
      demand(fails(changed, errc::corrupt), "with a changed wrap, a batch must be corrupt");
    };
    after([](std::string& bytes) { bytes += 'x'; });
    for (std::size_t at = 0; at < wraps[1].wrapped.bytes.size(); ++at) {
      after([&](std::string& bytes) { bytes[at] ^= 1; });
      after([&](std::string& bytes) { bytes.resize(at); });
    }
  }

  void knows_its_versions() const {
    auto wraps = wrapped(some_keys(1));
    const auto own = wraps[0].wrapped.key_version;
    demand(provider_.owns(own), "it does not own the version of its own wrap");
    for (const auto& other : {std::string{}, "other:" + own}) {
      wraps[0].wrapped.key_version = other;
      demand(!provider_.owns(other), "it owns another provider's version");
      const auto got = provider_.unwrap(wraps);
      demand(!got && got.error().code == errc::unavailable && got.error().rule == "wrong_key",
             "another provider's wrap must be unavailable, by the rule wrong_key");
    }
  }

  void serves_several_threads() const {
    std::array<std::future<void>, 4> threads;
    for (std::size_t own = 0; own < threads.size(); ++own) {
      threads.at(own) = std::async(std::launch::async, [this, own] {
        for (std::size_t round = 0; round < 10; ++round) {
          const auto keys = some_keys(1, (own * 10) + round);
          check_opens(wrapped(keys), keys);
        }
      });
    }
    std::ranges::for_each(threads, &std::future<void>::get);
  }

  void keeps_old_versions(const std::function<any_key_provider()>& rotate) const {
    const auto keys = some_keys(3);
    auto older = wrapped(keys);
    const provider_laws rotated{rotate()};
    const auto newer = rotated.wrapped(keys);
    demand(newer[0].wrapped.key_version != older[0].wrapped.key_version,
           "it does not wrap under its newest version");
    older[1] = newer[1];
    rotated.check_opens(older, keys);
  }

 private:
  /// They differ from one another, and but for the first, have associated data that is not text.
  static std::vector<wrap_request> some_keys(std::size_t count, std::size_t from = 0) {
    std::vector<wrap_request> batch(count);
    for (auto& [key, associated] : batch) {
      std::ranges::generate(
          key.bytes(), [next = from]() mutable { return static_cast<std::uint8_t>(next += 7); });
      associated = from == 0 ? "" : std::string{"\0\xff\"\n", 4} + std::to_string(from);
      ++from;
    }
    return batch;
  }

  [[nodiscard]] std::vector<unwrap_request> wrapped(const std::vector<wrap_request>& keys) const {
    const auto wraps = provider_.wrap(keys).value();
    std::vector<unwrap_request> batch(keys.size());
    for (std::size_t i = 0; i < keys.size(); ++i) {
      batch[i] = {wraps[i], keys[i].associated};
    }
    return batch;
  }

  void check_opens(const std::vector<unwrap_request>& wraps,
                   const std::vector<wrap_request>& keys) const {
    demand(std::ranges::equal(provider_.unwrap(wraps).value(), keys, {}, &secret_key::view,
                              [](const auto& each) { return each.key.view(); }),
           "unwrapping did not give back the keys, in order");
  }

  [[nodiscard]] bool fails(const std::vector<unwrap_request>& batch, errc code) const {
    const auto got = provider_.unwrap(batch);
    return !got && got.error().code == code;
  }

  any_key_provider provider_;
};

}  // namespace detail

TACENDA_BODY violations check_key_provider(any_key_provider provider,
                                           const std::function<any_key_provider()>& rotate) {
  const detail::provider_laws laws{std::move(provider)};
  violations found;
  detail::try_law(found, "gives_keys_back_in_order", [&] { laws.gives_keys_back_in_order(); });
  detail::try_law(found, "hides_the_key", [&] { laws.hides_the_key(); });
  detail::try_law(found, "binds_the_associated_data", [&] { laws.binds_the_associated_data(); });
  detail::try_law(found, "notices_damage", [&] { laws.notices_damage(); });
  detail::try_law(found, "knows_its_versions", [&] { laws.knows_its_versions(); });
  detail::try_law(found, "serves_several_threads", [&] { laws.serves_several_threads(); });
  if (rotate) {
    detail::try_law(found, "keeps_old_versions", [&] { laws.keeps_old_versions(rotate); });
  }
  return found;
}

}  // namespace tacenda::testing
