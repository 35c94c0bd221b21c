/**
 * The catalog of services, which is all that the engines see of the packages below. Each of those holds what is known of
 * one service.
 */
@NullMarked
package org.griddir.service;

import org.jspecify.annotations.NullMarked;
