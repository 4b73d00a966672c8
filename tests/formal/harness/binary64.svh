// Binary64 arithmetic as docs/model.md states it: work out the exact result, then round it once.

localparam [63:0] INVALID = 64'h7ff8_0000_0000_0000;
localparam EXACT = 108;  // bits in an exact result

// Subnormals count as zero.
function automatic is_zero(input [63:0] x);
  is_zero = x[62:52] == 0;
endfunction

function automatic is_finite(input [63:0] x);
  is_finite = x[62:52] != 2047;
endfunction

// A normal x is significand(x) * 2^(x[62:52] - 1075).
function automatic [52:0] significand(input [63:0] x);
  significand = {1'b1, x[51:0]};
endfunction

// The double nearest to exact * 2^(scale - 1075), ties to even. `exact` is not 0.
function automatic [63:0] rounded(input negative, input [EXACT-1:0] exact, input signed [13:0] scale);
  integer             i;
  reg [6:0]           top;
  reg signed [13:0]   exponent;
  reg                 leading_one;
  reg [51:0]          fraction;
  reg [EXACT-54:0]    rest, half;
  reg [65:0]          magnitude;
  begin
    top = 0;
    for (i = 0; i < EXACT; i = i + 1) if (exact[i]) top = i;
    exponent = scale + top - 52;
    {leading_one, fraction, rest} = exact << 7'(EXACT - 1 - top);
    half = 1 << (EXACT - 54);
    magnitude = {exponent, fraction} + (rest > half || (rest == half && fraction[0]));

    if (exponent < 1) rounded = {negative, 63'd0};
    else if (magnitude[65:52] >= 2047) rounded = INVALID;
    else rounded = {negative, magnitude[62:0]};
  end
endfunction

function automatic [63:0] sum_of(input [63:0] a, input [63:0] b);
  reg [63:0]      larger, smaller;
  reg [10:0]      gap;
  reg [EXACT-1:0] big, little, exact;
  begin
    {larger, smaller} = a[62:0] < b[62:0] ? {b, a} : {a, b};
    gap    = larger[62:52] - smaller[62:52];
    // With 54 places below the significands, no bit is lost.
    big    = significand(larger) << 54;
    little = significand(smaller) << 54 >> gap;
    exact  = a[63] == b[63] ? big + little : big - little;

    if (!is_finite(a) || !is_finite(b)) sum_of = INVALID;
    else if (is_zero(a) && is_zero(b)) sum_of = {a[63] && b[63], 63'd0};
    // Less than a quarter of the last place cannot move a number, even a power of two.
    else if (is_zero(smaller) || gap > 54) sum_of = larger;
    else if (exact == 0) sum_of = 0;
    else sum_of = rounded(larger[63], exact, larger[62:52] - 14'd54);
  end
endfunction

// `exact` is significand(a) * significand(b).
function automatic [63:0] product_of(input [63:0] a, input [63:0] b, input [EXACT-1:0] exact);
  if (!is_finite(a) || !is_finite(b)) product_of = INVALID;
  else if (is_zero(a) || is_zero(b)) product_of = {a[63] ^ b[63], 63'd0};
  else product_of = rounded(a[63] ^ b[63], exact, a[62:52] + b[62:52] - 14'd1075);
endfunction
