#include <tacenda/routing/rules/plan.ipp>
#include <tacenda/spaces/rules/access_list.ipp>
#include <tacenda/spaces/rules/guards.ipp>
#include <tacenda/spaces/rules/merging.ipp>
#include <tacenda/spaces/rules/reach.ipp>
