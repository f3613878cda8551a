#include <tacenda/backfill.ipp>
#include <tacenda/indexing.ipp>
#include <tacenda/keys.ipp>
#include <tacenda/operators.ipp>
#include <tacenda/personal_keys.ipp>
#include <tacenda/sweeper.ipp>
