#pragma once

// TACENDA_VERSION_MAJOR, TACENDA_VERSION_MINOR, TACENDA_VERSION_PATCH and TACENDA_VERSION_NUMBER.

#include <tacenda/concepts/version.hpp>
