#pragma once

// A released path.
#include <tacenda/sealing/sealing.hpp>
