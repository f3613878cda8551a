#pragma once

// A released path.
#include <tacenda/spaces_in_turns.hpp>
