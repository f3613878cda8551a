#include <tacenda/vault/options.ipp>
#include <tacenda/vault/transit.ipp>
