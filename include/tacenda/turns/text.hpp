#pragma once

// A released path.
#include <tacenda/concepts/text.hpp>
