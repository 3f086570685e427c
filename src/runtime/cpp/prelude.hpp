// What every solution starts with. It is precompiled.
#ifndef OJAY_PRELUDE_HPP
#define OJAY_PRELUDE_HPP

#include <bits/stdc++.h>

// Newer versions of the header above leave this one out.
#include <cassert>

#include "call.hpp"

using namespace std;

#endif
