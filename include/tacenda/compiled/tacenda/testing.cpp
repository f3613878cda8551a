#include <tacenda/testing/key_providers.ipp>
#include <tacenda/testing/stores.ipp>
