#pragma once

#include <tacenda/http/detail/address.hpp>
#include <tacenda/http/detail/transfer.hpp>
#include <tacenda/http/options.hpp>

#include <curl/curl.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tacenda::http::detail {

using steady = std::chrono::steady_clock;

/// Several JSON bodies to post to one path.
struct posting {
  steady::time_point began = steady::now();
  std::string path;
  std::string content_type = "application/json";
  std::vector<text> headers;
  std::optional<aws_signer> signer;
  std::vector<text> bodies;
  /// Takes the reply to one body. It returns a fault that is worth a retry, and throws any other.
  std::function<std::optional<error>(std::size_t index, const reply&)> read;
  /// For a service that prescribes the pause before a retry. Then a 429 counts as any fault does.
  std::function<steady::duration(const reply&, unsigned retried)> pause;
};

/// Drives one posting to its end. The first lasting fault abandons the other requests. Each
/// success renews the deadline, so that it does not limit the size of a batch.
class exchange {
 public:
  exchange(CURLM* multi, const options& settings, const std::string& origin, const posting& work)
      : multi_(multi),
        settings_(settings),
        origin_(origin),
        work_(work),
        deadline_(work.began + settings.deadline),
        headers_(json_headers(work.content_type, work.headers, work.signer.has_value())),
        retried_(work.bodies.size()) {
    for (std::size_t index = 0; index < work.bodies.size(); ++index) {
      waiting_.emplace(work.began, index);
    }
  }

  void run() {
    while (!waiting_.empty() || !flying_.empty()) {
      if (steady::now() >= deadline_) {
        throw failure{fault("kms_timeout", origin_ + " did not answer within " +
                                               std::to_string(settings_.deadline.count()) + " ms")};
      }
      start_those_due();
      int running = 0;
      require_curl(curl_multi_perform(multi_, &running) == CURLM_OK);
      if (!settle_those_done()) {
        wait();
      }
    }
  }

 private:
  [[nodiscard]] bool could_start() const {
    return !waiting_.empty() && flying_.size() < settings_.concurrency;
  }

  [[nodiscard]] steady::time_point next_start() const {
    return std::max(waiting_.begin()->first, held_until_);
  }

  void start_those_due() {
    while (could_start() && next_start() <= steady::now()) {
      const auto index = waiting_.extract(waiting_.begin()).mapped();
      flying_.try_emplace(index, multi_, settings_, origin_ + work_.path, headers_.get(),
                          work_.bodies[index], work_.signer);
    }
  }

  bool settle_those_done() {
    bool any = false;
    int left = 0;
    while (const CURLMsg* done = curl_multi_info_read(multi_, &left)) {
      any = true;
      const auto code = done->data.result;
      const auto found = std::ranges::find_if(
          flying_, [&](const auto& each) { return each.second.is(done->easy_handle); });
      const auto index = found->first;
      const auto answer = found->second.take();
      flying_.erase(found);
      if (const auto passing =
              code == CURLE_OK ? work_.read(index, answer) : transport_fault(code, origin_)) {
        retry(index, *passing, answer);
      } else {
        deadline_ = steady::now() + settings_.deadline;
        holds_ = 0;
      }
    }
    return any;
  }

  /// It is partly random, so that requests which failed together do not return together.
  [[nodiscard]] static steady::duration backed_off(std::chrono::milliseconds first,
                                                   unsigned doublings) {
    std::random_device random;
    return std::chrono::duration_cast<steady::duration>(
        first * (1U << std::min(doublings, 16U)) *
        std::uniform_real_distribution{0.5, 1.0}(random));
  }

  /// A quota is the whole batch's, so all of it waits. Quotas are renewed as often as each second.
  void hold_back() {
    using namespace std::chrono_literals;
    if (const auto now = steady::now(); now >= held_until_) {
      const steady::duration longest = std::max(settings_.pause, 1000ms);
      held_until_ = now + std::min(backed_off(std::max(settings_.pause, 1ms), holds_++), longest);
    }
  }

  void retry(std::size_t index, error cause, const reply& answer) {
    constexpr long too_many_requests = 429;
    auto due = steady::now();
    if (answer.status == too_many_requests && settings_.retries > 0 && !work_.pause) {
      hold_back();
    } else if (retried_[index] < settings_.retries) {
      const auto retried = retried_[index]++;
      due += work_.pause ? work_.pause(answer, retried) : backed_off(settings_.pause, retried);
    } else {
      throw failure{cause};
    }
    if (answer.retry_after.count() > 0) {
      held_until_ = std::max(held_until_, steady::now() + answer.retry_after);
      cause.message +=
          "; it asks for a pause of " + std::to_string(answer.retry_after.count()) + " s";
    }
    if (std::max(due, held_until_) >= deadline_) {
      throw failure{cause};
    }
    waiting_.emplace(due, index);
  }

  void wait() {
    const auto until = could_start() ? next_start() : deadline_;
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(until - steady::now()).count();
    const auto bounded = static_cast<int>(std::clamp<decltype(+left)>(left, 0, 1000));
    require_curl(curl_multi_poll(multi_, nullptr, 0, bounded, nullptr) == CURLM_OK);
  }

  CURLM* multi_;
  const options& settings_;
  const std::string& origin_;
  const posting& work_;
  steady::time_point deadline_;
  steady::time_point held_until_;  // no request starts before it
  unsigned holds_ = 0;             // since the last success
  header_list headers_;
  std::vector<unsigned> retried_;
  std::multimap<steady::time_point, std::size_t> waiting_;
  std::map<std::size_t, transfer> flying_;
};

/// Posts to one service. Several threads may call it at once, and its copies share connections.
class client {
 public:
  client(std::string_view url, options settings) : settings_(std::move(settings)) {
    using namespace std::chrono_literals;
    const address where{url};
    if (!where.path.empty()) {
      refuse_url("must have no path after the host and port");
    }
    if (!where.secure && !settings_.proxy.empty()) {
      refuse_url("must use https when there is a proxy, which could read plain http");
    }
    if (settings_.deadline <= 0ms || settings_.deadline > 24h || settings_.pause < 0ms ||
        settings_.pause > 1h || settings_.concurrency == 0 || settings_.reply_bytes == 0) {
      raise(errc::invalid, "key_options",
            "deadline must be from 1 ms to a day, pause at most an hour, and concurrency and "
            "reply_bytes at least 1");
    }
    origin_ = where.origin;
    static const bool ready = curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK;
    require_curl(ready);
  }

  /// Returns once `work.read` has accepted a reply to every body.
  void post(const posting& work) const {
    auto multi = borrow();
    const auto done = guarded([&] { exchange{multi.get(), settings_, origin_, work}.run(); });
    const std::scoped_lock lock{idle_->mutex};
    idle_->handles.push_back(std::move(multi));
    done.value();
  }

 private:
  /// A multi handle keeps its connections open, and serves one thread at a time.
  using multi_handle = std::unique_ptr<CURLM, freed_by<curl_multi_cleanup>>;

  struct pool {
    std::mutex mutex;
    std::vector<multi_handle> handles;
  };

  [[nodiscard]] multi_handle borrow() const {
    const std::scoped_lock lock{idle_->mutex};
    if (idle_->handles.empty()) {
      multi_handle made{curl_multi_init()};
      const auto kept = static_cast<long>(settings_.concurrency);
      require_curl(made && curl_multi_setopt(made.get(), CURLMOPT_MAXCONNECTS, kept) == CURLM_OK);
      return made;
    }
    auto multi = std::move(idle_->handles.back());
    idle_->handles.pop_back();
    return multi;
  }

  options settings_;
  std::string origin_;
  std::shared_ptr<pool> idle_ = std::make_shared<pool>();
};

}  // namespace tacenda::http::detail
