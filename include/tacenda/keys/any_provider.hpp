#pragma once

// A released path.
#include <tacenda/sealing/any_provider.hpp>
