#pragma once

#include <tacenda/concepts/schema/memories.hpp>

#include <cstdint>
#include <string>

/// The stamps on rows that the host keeps for itself.
namespace tacenda::schema {

/// What a stamp stands for. Without this row it is never heard.
struct stamp_row {
  static constexpr layout stored_as{"stamps", of_agent, 1, 2};
  using parents = rows<class_row>;

  stamp_id stamp;
  std::int64_t class_no = 0;
  conversation_id conversation{};  ///< empty for a document
  account_id alone{};              ///< set if the room had no other reader
  trust ceiling = trust::third_party;
};
BOOST_DESCRIBE_STRUCT(stamp_row, (), (stamp, class_no, conversation, alone, ceiling))

/// The same, found by what it stands for, and by the class or pool that a room is known to hear.
struct filed_stamp_row {
  static constexpr layout stored_as{"filed_stamps", of_agent, 5, 2};
  using parents = rows<class_row>;

  std::int64_t index_no = 0;
  std::int64_t class_no = 0;
  conversation_id conversation{};
  account_id alone{};
  trust ceiling = trust::third_party;
  stamp_id stamp{};
};
BOOST_DESCRIBE_STRUCT(filed_stamp_row, (),
                      (index_no, class_no, conversation, alone, ceiling, stamp))

/// Erasing this conversation, document or account ends the stamp. The row outlives that, so that a
/// host which lost the answer can erase again.
struct stamp_home_row {
  static constexpr layout stored_as{"stamp_homes", of_agent, 2, 2};
  using parents = rows<agent_row>;

  std::string home;  ///< a hash
  stamp_id stamp;
};
BOOST_DESCRIBE_STRUCT(stamp_home_row, (), (home, stamp))

using stamps = rows<stamp_row, filed_stamp_row, stamp_home_row>;

}  // namespace tacenda::schema
