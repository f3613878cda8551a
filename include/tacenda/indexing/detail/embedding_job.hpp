#pragma once

#include <tacenda/indexing/detail/owners.hpp>
#include <tacenda/search/embedding.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace tacenda::detail {

/// Embeds one owner's texts. No transaction is open while the embedder runs.
template <record_tables Tables>
class embedding_job {
 public:
  struct terms {
    const model_id& model;
    const batch_embedder& embedder;
    const embed_options& options;
  };

  embedding_job(index_owner<Tables> owner, const terms& given, embedding_run& counts)
      : owner_(std::move(owner)), terms_(&given), counts_(&counts) {}

  void run() {
    owner_.enter(access::read, [&](const ledger<Tables>& records) {
      records.rows().template scan<class_row>(
          under(), {}, [&](const class_row& row) { classes_.push_back(row.class_no); });
    });
    while (!classes_.empty()) {
      const auto due =
          owner_.enter(access::write, [&](ledger<Tables>& records) { return take_batch(records); });
      if (!due.texts.empty()) {
        const auto vectors = terms_->embedder(due.texts).value();
        if (vectors.size() != due.texts.size() ||
            std::ranges::any_of(vectors, &std::vector<float>::empty)) {
          raise(errc::unavailable, "embedder",
                "the embedder did not give one embedding for each text");
        }
        counts_->embedded += owner_.enter(
            access::write, [&](ledger<Tables>& records) { return store(records, due, vectors); });
      }
      if (const auto& tell = terms_->options.on_progress) {
        tell(counts_->embedded);
      }
    }
  }

 private:
  using record = typename Tables::record;
  using class_row =
      std::conditional_t<index_owner<Tables>::is_agent, schema::class_row, schema::item_class_row>;

  struct batch {
    std::vector<revision_set::value_type> revisions{};
    std::vector<std::string> texts{};
  };

  /// A space counts as open only if its wildcard is a reader.
  static bool is_confidential(const ledger<Tables>& records,
                              const typename Tables::record_class& in) {
    if constexpr (index_owner<Tables>::is_agent) {
      return Tables::must_be_sealed(in) || in.label.band() >= band::confidential;
    } else {
      const auto everyone =
          records.rows().template find<schema::member_row>(party::everyone().str());
      return records.must_be_sealed(in) || !everyone || everyone->content == content_role::none;
    }
  }

  void consider(const ledger<Tables>& records, const record& row, batch& due) {
    const auto& in = records.class_of(row.class_no);
    if (!Tables::document_of(row, in).is_searched) {
      return;
    }
    if (model_of(vector_kind{row.dimensions}) ==
        model_of(kind_of(1, terms_->model, records.org().limits()))) {
      ++counts_->current;
    } else if (!terms_->options.confidential && is_confidential(records, in)) {
      ++counts_->confidential;
    } else if (records.keys().is_locked(row.key_epoch)) {
      ++counts_->locked;
    } else {
      due.revisions.emplace_back(row.*Tables::record_id, row.revision);
      due.texts.push_back(records.opened(in, row).body.bytes);
    }
  }

  batch take_batch(ledger<Tables>& records) {
    records.org().rewinds(*counts_, classes_, after_);
    constexpr std::size_t most_pages = 64;
    const auto most = terms_->options.batch;
    batch due;
    for (std::size_t pages = 0; !classes_.empty() && due.texts.size() < most && pages < most_pages;
         ++pages) {
      const window next{.after = after_, .limit = most - due.texts.size()};
      const auto page = records.rows().template all<record>(under(classes_.front()), next);
      const auto revisions = records.revisions_of(page);
      for (const auto& row : page) {
        records.keys().want(row.key_epoch);
      }
      for (std::size_t i = 0; i < page.size(); ++i) {
        if (revisions[i].state == schema::revision_state::live) {
          consider(records, page[i], due);
        }
      }
      after_ = page.size() < next.limit ? 0 : page.back().seq;
      if (after_ == 0) {
        classes_.pop_front();
      }
    }
    if (!due.texts.empty()) {
      records.org().record(
          "embedding.sent",
          owner_.fields({{"model", terms_->model.str()},
                         {"texts", std::to_string(due.texts.size())},
                         {"confidential", terms_->options.confidential ? "true" : "false"}}));
    }
    return due;
  }

  /// What was changed or removed meanwhile is passed over.
  std::size_t store(ledger<Tables>& records, const batch& due,
                    const std::vector<std::vector<float>>& vectors) const {
    std::vector<std::pair<typename Tables::revision, record>> embedded;
    std::size_t size = 0;
    for (std::size_t i = 0; i < vectors.size(); ++i) {
      check_like_first(size, vectors[i].size());
      const auto live = records.live(due.revisions[i].first);
      if (live && live->revision == due.revisions[i].second) {
        embed(embedded.emplace_back(*live, record{}).second, vectors[i], terms_->model,
              records.org().limits());
      }
    }
    records.set_embeddings(embedded);
    return embedded.size();
  }

  index_owner<Tables> owner_;
  const terms* terms_;
  embedding_run* counts_;
  std::deque<std::int64_t> classes_;
  std::int64_t after_ = 0;
};

}  // namespace tacenda::detail
