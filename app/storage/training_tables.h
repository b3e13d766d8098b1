#pragma once

#include "storage/connection.h"
#include "teaching/training.h"

namespace rightwell {

using TrainingEdit = std::function<void(Training&)>;

/// A routine that this version cannot read is left out, and stays stored.
Training trainingIn(const Connection& connection);
/// Within a transaction, changes what is stored now, and gives the result.
Training editTraining(const Connection& connection, const TrainingEdit& edit);

} // namespace rightwell
