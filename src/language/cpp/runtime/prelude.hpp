// What every solution starts with. It is precompiled.
#ifndef OJAY_PRELUDE_HPP
#define OJAY_PRELUDE_HPP

// libstdc++ still has these, which the standard has dropped.
#define _LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
#define _LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
#define _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
#define _LIBCPP_ENABLE_CXX20_REMOVED_NEGATORS

#include "subscript.hpp"
// It must come after the subscript checks.
#include <bits/stdc++.h>

#include "call.hpp"
#include "glibc.hpp"
#include "gnu.hpp"

using namespace std;

#endif
