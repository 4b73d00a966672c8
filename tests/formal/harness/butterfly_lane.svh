// One of the two butterflies: a half of x with that half of y, or the two halves of one word.

function automatic [127:0] pair_of(input [127:0] one, other, input within_words, lane);
  if (within_words) pair_of = lane ? {other[63:0], other[127:64]} : {one[63:0], one[127:64]};
  else pair_of = lane ? {one[127:64], other[127:64]} : {one[63:0], other[63:0]};
endfunction
