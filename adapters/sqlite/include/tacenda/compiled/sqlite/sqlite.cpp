#include <tacenda/sqlite/store.ipp>
