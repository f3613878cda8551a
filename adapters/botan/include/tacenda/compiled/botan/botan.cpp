#include <tacenda/botan/crypto.ipp>
#include <tacenda/botan/keyring.ipp>
#include <tacenda/botan/keyring_file.ipp>
