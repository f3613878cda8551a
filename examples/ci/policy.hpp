#pragma once

#include <tacenda/turns/policy.hpp>

namespace my_agent {

using tacenda::action;
using tacenda::on;
using tacenda::role;
using tacenda::turn_policy;
using tacenda::turn_role;
namespace turn_entry = tacenda::turn_entry;

enum class staff { guest, member, moderator };  // weakest first

struct post_message;  // your tools
struct web_search;

struct my_policy : turn_policy {
  static constexpr auto axes =
      extend(turn_policy::axes,
             tacenda::axis<staff>(role<staff::guest>().at_most(action::read), role<staff::member>(),
                                  role<staff::moderator>(action::erase)));
  static constexpr auto entries =
      extend(turn_policy::entries, on<turn_entry::forget>.also<staff>(),
             on<turn_entry::share>.off(), on<post_message>.needs<turn_role>(action::write).sends(),
             on<web_search>.needs<turn_role>(action::read).sends());
};

}  // namespace my_agent
