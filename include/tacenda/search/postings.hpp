#pragma once

#include <tacenda/concepts/varint.hpp>

#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tacenda::detail {

/// One document that holds a term. It has all that scoring needs, so no document is read to rank
/// it.
struct posting {
  std::int64_t seq = 0;
  std::uint32_t frequency = 1;
  std::uint32_t length = 0;  ///< the document's, in terms
  std::uint32_t voice = 0;
};

/// Notes one more use of a term by the document that is being read.
inline void count_in(std::vector<posting>& list, const posting& once) {
  if (!list.empty() && list.back().seq == once.seq) {
    ++list.back().frequency;
  } else {
    list.push_back(once);
  }
}

/// Every document is posted under this term, which no text can hold. It lists a class in order.
inline constexpr std::string_view every_document;

/// No word starts with a control character.
inline constexpr char subject_mark = '\x01';

/// The term under which a document about `subject` is posted.
inline std::string subject_term(std::string_view subject) {
  return subject_mark + std::string{subject};
}

/// The term under which a document with an embedding is posted. In place of a length, its posting
/// has a mark of the document, so that a run's bytes say which embeddings it stands for.
inline std::string embedding_term(std::size_t dimensions) {
  return std::string(2, subject_mark) + std::to_string(dimensions);
}

inline bool is_embedding_term(std::string_view term) {
  return term.starts_with(std::string(2, subject_mark));
}

/// Goes along a run of postings. Each is three or four varints: the step from the last `seq`; the
/// length, with a low bit that says whether a frequency follows; that frequency; and the voice.
class posting_cursor {
 public:
  explicit posting_cursor(std::string_view run) : bytes_(run) { advance(); }

  [[nodiscard]] bool done() const { return done_; }
  [[nodiscard]] const posting& current() const { return at_; }

  [[gnu::always_inline]] void advance() {
    done_ = bytes_.done();
    if (!done_) {
      at_.seq = static_cast<std::int64_t>(static_cast<std::uint64_t>(at_.seq) + bytes_.varint());
      const auto length = bytes_.varint();
      at_.length = static_cast<std::uint32_t>(length >> 1U);
      at_.frequency = static_cast<std::uint32_t>((length & 1U) != 0 ? bytes_.varint() : 1);
      at_.voice = static_cast<std::uint32_t>(bytes_.varint());
    }
  }

 private:
  byte_reader bytes_;
  posting at_;
  bool done_ = false;
};

template <std::invocable<const posting&> Visit>
void read_postings(std::string_view run, Visit visit) {
  for (posting_cursor next{run}; !next.done(); next.advance()) {
    visit(next.current());
  }
}

inline std::int64_t first_seq_of(std::string_view run) {
  return static_cast<std::int64_t>(byte_reader{run}.varint());
}

struct extent {
  std::int64_t last_seq = 0;
  std::int64_t count = 0;
};

inline extent extent_of(std::string_view run) {
  extent whole;
  read_postings(run, [&](const posting& each) { whole = {each.seq, whole.count + 1}; });
  return whole;
}

/// Builds a run of postings, in rising `seq`.
class posting_run {
 public:
  posting_run() = default;
  explicit posting_run(std::string_view bytes) { extend(bytes); }

  void append(const posting& next) {
    const bool repeated = next.frequency > 1;
    step_to(next.seq);
    append_varint(bytes_, (std::uint64_t{next.length} << 1U) | (repeated ? 1U : 0U));
    if (repeated) {
      append_varint(bytes_, next.frequency);
    }
    append_varint(bytes_, next.voice);
    ++size_;
  }

  /// Appends a later run, whose first step is from zero.
  void extend(std::string_view run) { extend(run, extent_of(run)); }

  /// The same, without reading it.
  void extend(std::string_view run, const extent& whole) {
    if (byte_reader later{run}; !later.done()) {
      step_to(static_cast<std::int64_t>(later.varint()));
      bytes_.append(later.rest());
      last_seq_ = whole.last_seq;
      size_ += static_cast<std::size_t>(whole.count);
    }
  }

  /// Takes in a run of other documents, wherever they fall.
  void merge(std::string_view run, const extent& whole) {
    if (run.empty() || size_ == 0 || first_seq_of(run) > last_seq_) {
      extend(run, whole);
      return;
    }
    const auto own = release();
    posting_cursor left{own};
    posting_cursor right{run};
    while (!left.done() || !right.done()) {
      auto& first =
          right.done() || (!left.done() && left.current().seq < right.current().seq) ? left : right;
      append(first.current());
      first.advance();
    }
  }

  [[nodiscard]] extent whole() const { return {last_seq_, static_cast<std::int64_t>(size_)}; }
  [[nodiscard]] const std::string& bytes() const { return bytes_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  std::string release() { return std::exchange(*this, {}).bytes_; }

 private:
  void step_to(std::int64_t seq) {
    append_varint(bytes_, static_cast<std::uint64_t>(seq) - static_cast<std::uint64_t>(last_seq_));
    last_seq_ = seq;
  }

  std::string bytes_;
  std::int64_t last_seq_ = 0;
  std::size_t size_ = 0;
};

/// Those of a run's postings that pass.
template <std::predicate<const posting&> Passes>
posting_run postings_where(std::string_view run, Passes passes) {
  posting_run kept;
  read_postings(run, [&](const posting& each) {
    if (passes(each)) {
      kept.append(each);
    }
  });
  return kept;
}

/// `seqs` rise.
inline posting_run postings_at(std::string_view run, std::span<const std::int64_t> seqs) {
  return postings_where(run, [&](const posting& each) {
    while (!seqs.empty() && seqs.front() < each.seq) {
      seqs = seqs.subspan(1);
    }
    return !seqs.empty() && seqs.front() == each.seq;
  });
}

}  // namespace tacenda::detail
