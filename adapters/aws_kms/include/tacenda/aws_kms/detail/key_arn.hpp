#pragma once

#include <tacenda/http/detail/address.hpp>

#include <boost/algorithm/string/split.hpp>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tacenda::aws_kms::detail {

using namespace http::detail;

/// `arn:PARTITION:kms:REGION:ACCOUNT:key/ID`. No other name of a key means the same one tomorrow,
/// and to every caller.
class key_arn {
 public:
  explicit key_arn(std::string_view given) {
    std::vector<std::string> parts;
    boost::split(parts, trimmed(given), [](char each) { return each == ':'; });
    if (!parts.empty() && parts.back().starts_with("alias/")) {
      refuse_url("names an alias, which can be moved to another key; give the key's own ARN");
    }
    constexpr std::string_view kind = "key/";
    if (parts.size() != 6 || parts[0] != "arn" || !is_label(parts[1]) || parts[2] != "kms" ||
        !is_label(parts[3]) || !is_account(parts[4]) || !parts[5].starts_with(kind) ||
        !is_label(parts[5].substr(kind.size()))) {
      refuse_url("must name a key as arn:aws:kms:REGION:ACCOUNT:key/ID");
    }
    partition_ = parts[1];
    region_ = parts[3];
    account_ = parts[4];
    id_ = parts[5].substr(kind.size());
  }

  [[nodiscard]] const std::string& region() const { return region_; }
  [[nodiscard]] std::string whole() const { return in_region(region_); }

  /// What its wraps are stored under. The replicas of a multi-Region key open each other's wraps,
  /// so they share a name.
  [[nodiscard]] std::string version_name() const {
    return "awskms:" + in_region(id_.starts_with("mrk-") ? "*" : region_);
  }

  /// `service` is `kms` or `kms-fips`.
  [[nodiscard]] std::string endpoint(const std::string& service) const {
    using entry = std::pair<std::string_view, const char*>;
    constexpr std::array domains{
        entry{"aws", "amazonaws.com"}, entry{"aws-us-gov", "amazonaws.com"},
        entry{"aws-cn", "amazonaws.com.cn"}, entry{"aws-eusc", "amazonaws.eu"}};
    const auto* found = std::ranges::find(domains, partition_, &entry::first);
    if (found == domains.end()) {
      raise(errc::invalid, "key_options",
            "the key's partition has no known endpoint; name one in AWS_ENDPOINT_URL_KMS");
    }
    return "https://" + service + '.' + region_ + '.' + found->second;
  }

 private:
  /// The region becomes part of a host's name and of a header.
  [[nodiscard]] static bool is_label(std::string_view name) {
    return !name.empty() && name.size() < 64 &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
  }

  [[nodiscard]] static bool is_account(std::string_view name) {
    return name.size() == 12 && name.find_first_not_of("0123456789") == std::string::npos;
  }

  [[nodiscard]] std::string in_region(const std::string& region) const {
    return "arn:" + partition_ + ":kms:" + region + ':' + account_ + ":key/" + id_;
  }

  std::string partition_;
  std::string region_;
  std::string account_;
  std::string id_;
};

}  // namespace tacenda::aws_kms::detail
