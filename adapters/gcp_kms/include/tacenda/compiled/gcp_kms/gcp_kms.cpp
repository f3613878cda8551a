#include <tacenda/gcp_kms/crypto_key.ipp>
#include <tacenda/gcp_kms/options.ipp>
