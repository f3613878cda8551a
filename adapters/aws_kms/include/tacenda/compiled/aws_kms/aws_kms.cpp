#include <tacenda/aws_kms/options.ipp>
#include <tacenda/aws_kms/symmetric_key.ipp>
