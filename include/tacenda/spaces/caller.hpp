#pragma once

// A released path.
#include <tacenda/concepts/caller.hpp>
