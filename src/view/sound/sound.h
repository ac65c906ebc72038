#pragma once

// When two come at the same moment, only the later one in this list is played.
enum class Sound { X, O, Refusal, Win, Loss, Draw, RightAnswer };
