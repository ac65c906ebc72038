#pragma once

#include "model/model.h"

class QWidget;

// Asks "Was that you?", if the seats have returned that question, and gives them the answer. Either
// way, whenSeated is called once the player has the seat.
void askAboutGuest(QWidget *parent, Model &model, const std::optional<GuestQuestion> &question,
                   const std::function<void()> &whenSeated);
