#include <tacenda/device.ipp>
#include <tacenda/keys/phrase.ipp>
#include <tacenda/tree.ipp>
#include <tacenda/tree/pattern.ipp>
