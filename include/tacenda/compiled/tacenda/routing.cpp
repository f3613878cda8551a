#include <tacenda/routing/keyword_router.ipp>
#include <tacenda/routing/model_router.ipp>
#include <tacenda/routing/table.ipp>
