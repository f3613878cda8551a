#include <tacenda/postgres/store.ipp>
