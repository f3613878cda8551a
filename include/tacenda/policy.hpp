#pragma once

// The compile-time policy kernel. It needs only Boost.

#include <tacenda/policy/action.hpp>
#include <tacenda/policy/api.hpp>
#include <tacenda/policy/axis.hpp>
#include <tacenda/policy/entries.hpp>
#include <tacenda/policy/floor.hpp>
#include <tacenda/policy/gate.hpp>
#include <tacenda/policy/lowering.hpp>
#include <tacenda/policy/markdown.hpp>
#include <tacenda/policy/permit.hpp>
#include <tacenda/policy/properties.hpp>
#include <tacenda/policy/rights.hpp>
#include <tacenda/policy/roles.hpp>
#include <tacenda/policy/rule.hpp>
#include <tacenda/policy/standing.hpp>
#include <tacenda/policy/widening.hpp>
