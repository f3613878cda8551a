#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/concepts/schema/enrolment.hpp>
#include <tacenda/sealing/detail/custody.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace tacenda::detail {

const custody& custody_of(const keyed_platform& host);

/// Raises `invalid` for a malformed public key.
std::string seal_to_person(const keyed_platform& host, std::string_view public_key,
                           std::string_view info, const secret_key& key);

/// Enrolments that have been authenticated.
using key_holders = std::map<key_id, const schema::enrolment_row*>;

/// The keys that one turn, or one other call, has unwrapped in one organisation.
class key_ring {
 public:
  key_ring(const keyed_platform& host, org_id org) : host_(&host), org_(std::move(org)) {}

  [[nodiscard]] bool has_integrity_key() const { return mac_key_.has_value(); }

  void accept(std::span<const epoch_key> from_device);

  /// Whether what is written must be kept from the organisation, since it may repeat what is.
  [[nodiscard]] bool is_personal() const { return personal_; }
  void make_personal() { personal_ = true; }

  /// Unwraps what it lacks in one batch, and authenticates the rows. Epoch 0 must come first. A
  /// personal key that no device supplied stays lacking.
  void load(std::span<const schema::epoch_row> epochs);

  void authenticate(const schema::epoch_row& epoch) const;

  /// Makes the epoch a random key, and commits its wraps.
  [[nodiscard]] schema::epoch_row mint(schema::epoch_row epoch, const key_holders& readers = {});

  [[nodiscard]] schema::wrap_row wrap_to(const schema::enrolment_row& holder,
                                         const schema::epoch_row& loaded) const;

  [[nodiscard]] bool holds(const schema::epoch_row& epoch) const;

  [[nodiscard]] const secret_key& key_of(const schema::epoch_row& loaded) const;

  /// Under the integrity key. Each use starts its bytes with a name of its own.
  [[nodiscard]] digest mac(std::string_view bytes) const;

  [[nodiscard]] std::string mac_of(const schema::epoch_row& row) const;

 private:
  void take_supplied(const schema::epoch_row& epoch);

  void hold(const schema::epoch_row& epoch, const secret_key& key);

  const keyed_platform* host_;
  org_id org_;
  std::map<std::string, secret_key> keys_;  // by their checks
  std::optional<secret_key> mac_key_;
  std::map<std::int64_t, secret_key> supplied_;
  bool personal_ = false;
};

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/sealing/detail/key_ring.ipp>
#endif
