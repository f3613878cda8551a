#include <tacenda/concepts/bodies.hpp>
