#pragma once

#include "common.hpp"

#include <tacenda/aws_kms/symmetric_key.hpp>

#include <string>
#include <utility>

namespace tacenda::test::providers {

inline const std::string aws_key =
    "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab";

inline aws_kms::options aws_at(std::string endpoint) {
  return {std::move(endpoint), aws_key, aws_kms::access_key{"AKID", planted_token}, patient()};
}

inline aws_kms::symmetric_key opened(const aws_kms::options& settings) {
  return aws_kms::symmetric_key::open(settings).value();
}

}  // namespace tacenda::test::providers
