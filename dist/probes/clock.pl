# Reads the clock that all recorders of a run share, also where Perl has no Time::HiRes.
use strict;
use warnings;

my %SYS_CLOCK_GETTIME = ( 62 => 228, 183 => 113 );    # By ELF machine: x86-64 and arm64.

sub make_clock {
    my ($clock_id) = @_;
    return sub { Time::HiRes::clock_gettime($clock_id) }
      if $clock_id && eval { require Time::HiRes };
    return \&Time::HiRes::time if eval { require Time::HiRes };
    my $number = $SYS_CLOCK_GETTIME{ unpack 'x18 S', Procfs::slurp($^X) } or die "perl has no Time::HiRes\n";
    return sub {
        syscall $number, 0 + $clock_id, my $time = "\0" x 16;
        my ( $seconds, $nanoseconds ) = unpack 'q q', $time;
        return $seconds + $nanoseconds / 1e9;
    };
}

1;
