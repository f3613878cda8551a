#include <tacenda/in_memory/store.ipp>
