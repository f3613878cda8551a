#include <tacenda/yaml/fault.ipp>
#include <tacenda/yaml/keywords.ipp>
#include <tacenda/yaml/routing.ipp>
#include <tacenda/yaml/store.ipp>
