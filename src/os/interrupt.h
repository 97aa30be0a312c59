#pragma once

#include "os/program.h"
