#pragma once

#include <sqlite3.h>

namespace tacenda::sqlite::detail {

/// Whether this version has the "WAL-reset bug": if a writer starts the log anew just as a
/// checkpoint begins, later commits are taken as copied to the file, and are lost.
[[nodiscard]] constexpr bool checkpoints_race_writers(int version) {
  const auto mended_in_branch = [&](int since) {
    return version >= since && version / 1000 == since / 1000;
  };
  return version < 3'051'003 && !mended_in_branch(3'050'007) && !mended_in_branch(3'044'006);
}

/// Makes one lock of the log's first two, the writer's and the checkpoint's: a connection that asks
/// for either holds both. They are SQLite's own, so this binds other programs too. The checkpoint
/// of a closing connection takes neither, but runs only while it has the whole file to itself.
class log_locks {
 public:
  /// As `xShmLock`.
  int change(sqlite3_file* file, int first, int count, int flags) {
    if (first >= pair || (flags & SQLITE_SHM_EXCLUSIVE) == 0) {
      return file->pMethods->xShmLock(file, first, count, flags);
    }
    const unsigned named = (((1U << count) - 1U) << first) & ((1U << pair) - 1U);
    const int beyond = first + count - pair;  // recovery takes a third with the second
    const auto change_beyond = [&] {
      return beyond > 0 ? file->pMethods->xShmLock(file, pair, beyond, flags) : SQLITE_OK;
    };
    if ((flags & SQLITE_SHM_UNLOCK) != 0) {
      const int status = change_beyond();
      const int paired = hold(file, asked_ & ~named);
      return status == SQLITE_OK ? paired : status;
    }
    const unsigned before = asked_;
    int status = hold(file, before | named);
    if (status == SQLITE_OK) {
      status = change_beyond();
    }
    if (status != SQLITE_OK) {
      hold(file, before);
    }
    return status;
  }

 private:
  static constexpr int pair = 2;

  int hold(sqlite3_file* file, unsigned asked) {
    int status = SQLITE_OK;
    if ((asked == 0) != (asked_ == 0)) {
      const int verb = asked == 0 ? SQLITE_SHM_UNLOCK : SQLITE_SHM_LOCK;
      status = file->pMethods->xShmLock(file, 0, pair, verb | SQLITE_SHM_EXCLUSIVE);
    }
    if (status == SQLITE_OK || asked == 0) {
      asked_ = asked;
    }
    return status;
  }

  unsigned asked_ = 0;  // a bit for each of the two that SQLite believes it holds
};

}  // namespace tacenda::sqlite::detail
