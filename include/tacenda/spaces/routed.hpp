#pragma once

// A released path.
#include <tacenda/routing/routed.hpp>
