#pragma once

#include <tacenda/device.hpp>
#include <tacenda/keys/detail/bip39.hpp>
#include <tacenda/sealing/detail/format.hpp>
#include <tacenda/text/framing.hpp>
#include <tacenda/text/quote.hpp>

namespace tacenda {

TACENDA_BODY key_id any_device::id() const {
  return key_id{detail::to_hex(digest_)};
}

TACENDA_BODY result<proof> any_device::answer(const challenge& asked, challenge_purpose purpose,
                                              const account_id& account) const {
  return detail::guarded([&] {
    if (asked.purpose != purpose || asked.account != account) {
      detail::raise(errc::denied, "other_challenge",
                    "the challenge is to " + std::string{name_of(asked.purpose)} + " for " +
                        detail::in_quotes(asked.account.str()) +
                        ", which is not what was expected");
    }
    return proof{opened("challenge", detail::envelope::challenge_info(asked), asked.sealed)};
  });
}

TACENDA_BODY result<epoch_key> any_device::unwrap(const personal_wrap& wrap) const {
  return detail::guarded([&] {
    if (wrap.key != id()) {
      detail::raise(
          errc::invalid, "other_key",
          "the wrap is for another key: check the words, the passphrase and the organisation");
    }
    const detail::envelope::epoch_name name{wrap.org.str(), wrap.agent.str(), wrap.domain,
                                            static_cast<std::uint64_t>(wrap.epoch)};
    epoch_key found{wrap.epoch,
                    opened("wrap", detail::envelope::person_wrap_info(name, digest_), wrap.sealed)};
    const auto check =
        detail::to_hex(as_octets(detail::envelope::key_check(*suite_, found.key, name)));
    suite_->forget_keys();
    if (!suite_->equal(check, wrap.key_check)) {
      detail::raise(errc::corrupt, "key_check", "the wrap does not hold the key that it names");
    }
    return found;
  });
}

TACENDA_BODY any_device::any_device(std::shared_ptr<const detail::any_device_suite> suite,
                                    const phrase& words, const key_derivation& as)
    : suite_(std::move(suite)) {
  const auto seed = detail::bip39::seed_of(*suite_, words.words().view(), as.passphrase);
  private_ = suite_->derive_private_key(
      detail::envelope::personal_ikm(*suite_, seed, as.org.str(), as.index).view());
  suite_->forget_keys();
  public_ = {suite_->public_key_of(private_)};
  digest_ = suite_->sha256(public_.bytes);
}

TACENDA_BODY secret_key any_device::opened(const std::string& what, std::string_view info,
                                           std::string_view sealed) const {
  const auto key = suite_->open_with(private_, info, sealed);
  suite_->forget_keys();
  if (!key) {
    detail::raise(errc::corrupt, what, "the " + what + " was changed, or is for another key");
  }
  return *key;
}

}  // namespace tacenda
