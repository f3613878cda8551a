// expect: tacenda: this store's transaction has no result<> erase
// expect: diary
#include <tacenda/concepts/any_store.hpp>

struct diary {
  struct transaction {
    tacenda::result<> scan(const tacenda::filter& wanted, tacenda::row_sink& sink);
    tacenda::result<> put(const tacenda::table& into, tacenda::row_view row);
#ifndef MISUSE
    tacenda::result<> erase(const tacenda::filter& doomed);
#endif
    tacenda::result<> commit();
  };

  tacenda::result<transaction> begin(const tacenda::org_id& org, tacenda::access purpose);
};

// What the constructor of every service does with its store.
auto plug_in(diary& store) {
  return tacenda::detail::erase_type(store);
}
