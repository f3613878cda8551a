#pragma once

// A released path.
#include <tacenda/concepts/metadata.hpp>
