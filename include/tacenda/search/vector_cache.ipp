#pragma once

#include <tacenda/search/vector_cache.hpp>

#include <mutex>
#include <utility>

namespace tacenda::detail {

TACENDA_BODY vector_cache::handle vector_cache::find(const std::string& place,
                                                     std::string_view postings) const {
  const std::shared_lock reading{lock_};
  const auto found = runs_.find(place);
  return found != runs_.end() && found->second->postings == postings ? found->second : nullptr;
}

TACENDA_BODY void vector_cache::keep(const std::string& place, const handle& run,
                                     std::size_t most_bytes) {
  const std::lock_guard writing{lock_};
  bytes_ += weight_of(run);
  bytes_ -= weight_of(std::exchange(runs_[place], run));
  // Every recall goes over all of its runs, so dropping the least recent would miss on each.
  while (bytes_ > most_bytes) {
    bytes_ -= weight_of(runs_.extract(runs_.begin()).mapped());
  }
}

TACENDA_BODY void vector_cache::clear() {
  const std::lock_guard writing{lock_};
  runs_.clear();
  bytes_ = 0;
}

TACENDA_BODY std::size_t vector_cache::weight_of(const handle& run) {
  return run ? 256 + run->postings.size() + run->codes.size() +
                   (run->rows.size() * sizeof(rounded_run::row))
             : 0;
}

}  // namespace tacenda::detail
