#!/bin/bash
[ "$(cat /answers/colour)" = teal ]
