from resolver import check


def test_a_module_offers_only_what_it_exports():
    check("""
        #- Tools.psm1
        class Job { [void] Run() { } }
        function Get-Job { [Job]::new() }
        function Write-Log { }
        Export-ModuleMember -Function Get-Job, `
            Set-Job -Alias Write-Log
        #- Log.psm1
        function Write-Log { }
        #- run.ps1
        Import-Module "$PSScriptRoot/Log.psm1"
        Import-Module "$PSScriptRoot/Tools"
        Write-Log 'a'
        # ^ calls Log.psm1:Write-Log
        [Job]$typed = $other; $made = New-Object -TypeName Job
        # ^ calls Tools.psm1:Job
        $typed.Run()
        # ^ calls Tools.psm1:Job.Run
    """)


def test_a_dot_sourced_file_sees_the_script_that_loads_it():
    check("""
        #- lib/step.ps1
        function Invoke-Step { & Get-Setting }
        # ^ calls main.ps1:Get-Setting
        #- main.ps1
        . $PSScriptRoot/lib/step.ps1
        function Get-Setting { }
        #- other.ps1
        function Get-Setting { }
    """)


def test_the_ways_to_spell_a_path():
    check(r"""
        #- app/lib/a.ps1
        function Get-A { }
        #- app/lib/b.ps1
        function Get-B { }
        #- app/c.ps1
        function Get-C { }
        #- shared/d.psm1
        function Get-D { }
        #- app/lib/e.ps1
        function Get-E { }
        #- app/f.ps1
        function Get-F { }
        #- app/g.ps1
        function Get-G { }
        #- old/a.ps1
        function Get-A { }; function Get-B { }; function Get-C { }; function Get-D { }
        function Get-E { }; function Get-F { }; function Get-G { }
        #- app/run.ps1
        $base = Split-Path -Parent $MyInvocation.MyCommand.Path
        $lib = Join-Path $PSScriptRoot 'lib'
        . "$base\lib\a.ps1"
        . (Join-Path -Path $lib -ChildPath 'b.ps1')
        . .\C.ps1
        Import-Module -Force (Join-Path (Split-Path $PSScriptRoot -Parent) 'shared/d.psm1')
        $file = "$lib/e.ps1"
        . $file
        . ($PSScriptRoot + '\f.ps1')
        . "$(Split-Path $PSCommandPath)/g.ps1"
        Get-A; Get-B; Get-C
        # ^ calls app/lib/a.ps1:Get-A, app/lib/b.ps1:Get-B, app/c.ps1:Get-C
        Get-D; Get-E
        # ^ calls shared/d.psm1:Get-D, app/lib/e.ps1:Get-E
        Get-F; Get-G
        # ^ calls app/f.ps1:Get-F, app/g.ps1:Get-G
    """)


def test_a_script_that_is_run_lends_no_functions():
    check(r"""
        #- step.ps1
        function Get-Step { }
        #- run.ps1
        & "$PSScriptRoot\step.ps1" -Force
        # ^ imports step.ps1
        .\step.ps1
        # ^ imports step.ps1
        Get-Step
        # ^ calls nothing
    """)


def test_a_manifest_joins_its_modules():
    check(r"""
        #- Kit/Kit.psd1
        @{
            RootModule = 'Kit.psm1'
            NestedModules = @('Parts\Net.psm1',
                              'Parts\Disk.ps1')
            RequiredModules = @('Log')
            FunctionsToExport = 'Get-Kit', 'Get-Net', 'Get-Disk'
        }
        #- Kit/Kit.psm1
        function Get-Kit { Get-Net; Write-Log }
        # ^ calls Kit/Parts/Net.psm1:Get-Net, Log/Log.psm1:Write-Log
        function Get-Secret { }
        #- Kit/Parts/Net.psm1
        function Get-Net { }
        #- Kit/Parts/Disk.ps1
        function Get-Disk { }
        #- Log/Log.psm1
        function Write-Log { }
        #- Old/Net.psm1
        function Get-Net { }; function Write-Log { }
        #- run.ps1
        Import-Module ./Kit/Kit.psd1
        Get-Kit; Get-Net; Get-Disk; Get-Secret
        # ^ calls Kit/Kit.psm1:Get-Kit, Kit/Parts/Net.psm1:Get-Net, Kit/Parts/Disk.ps1:Get-Disk
    """)


def test_exports_by_pattern():
    check("""
        #- Tools.psm1
        function Get-Tool { }
        function Format-Tool { }
        Export-ModuleMember -Function 'get-*'
        #- run.ps1
        Import-Module ./Tools.psm1
        Get-Tool; Format-Tool
        # ^ calls Tools.psm1:Get-Tool
    """)


def test_several_modules_and_a_qualified_command():
    check(r"""
        #- One/One.psm1
        function Get-Name { }; function Get-One { }
        #- Two/Two.psm1
        function Get-Name { }; function Get-Item { }
        #- Three/Three.psm1
        function Get-Three { }
        #- run.ps1
        #Requires -Modules @{ ModuleName = 'Three'; ModuleVersion = '1.0' }
        Import-Module One, Two
        Get-One; Get-Three
        # ^ calls One/One.psm1:Get-One, Three/Three.psm1:Get-Three
        Get-Name
        # ^ calls Two/Two.psm1:Get-Name
        One\Get-Name
        # ^ calls One/One.psm1:Get-Name
        Microsoft.PowerShell.Management\Get-Item
        # ^ calls nothing
    """)


def test_the_nearest_and_latest_definition_wins():
    check("""
        #- lib.ps1
        function Write-Log { }
        function Get-Mode { }
        filter Select-Even { }
        #- run.ps1
        . ./lib.ps1
        function Get-Mode { }
        function Start-Run {
            function Write-Log { }
            Write-Log
            # ^ calls run.ps1:Start-Run.Write-Log
        }
        Write-Log "$(Get-Mode)"
        # ^ calls lib.ps1:Write-Log, run.ps1:Get-Mode
        1..3 | Select-Even | ForEach-Object { Write-Host Write-Log }
        # ^ calls lib.ps1:Select-Even
        & 'Get-Mode'
        # ^ calls run.ps1:Get-Mode
        $table = @{ Mode = Get-Mode; Log = 'Write-Log' }
        # ^ calls run.ps1:Get-Mode
    """)


def test_an_alias_leads_to_its_function():
    check("""
        #- Tools.psm1
        function Get-Tool {
            [Alias('gt')]
            param([Alias('ls')]$Name)
        }
        function Set-Tool { }
        Set-Alias -Name st -Value Set-Tool
        New-Alias Put-Tool Set-Tool
        #- run.ps1
        Import-Module ./Tools.psm1
        gt; ls
        # ^ calls Tools.psm1:Get-Tool
        st
        # ^ calls Tools.psm1:Set-Tool
        Put-Tool
        # ^ calls Tools.psm1:Set-Tool
    """)


def test_classes_and_the_types_of_values():
    check("""
        #- Shop.psm1
        class Item { [int] Price() { return 1 } }
        class Other { [int] Price() { return 2 }; [void] Add($x) { } }
        class Cart : System.IDisposable {
            static [Cart] $Shared
            hidden [Item[]] $Items
            [System.Collections.Generic.List[Item]] $Saved
            static [Cart] Open() { return [Cart]::new() }
            # ^ calls Shop.psm1:Cart
            [Item] First() { return $this.Items[0] }
            [void] Add([Item] $item) {
                $this.Saved.Add($item)
                # ^ calls nothing
                foreach ($each in $this.Saved) { $each.Price() }
                # ^ calls Shop.psm1:Item.Price
                $this.Saved[0].Price()
                # ^ calls Shop.psm1:Item.Price
                $this.Items | ForEach-Object { $_.Price() }
                # ^ calls Shop.psm1:Item.Price
                $this.Items | Where-Object { $_.Price() } | % { $PSItem.Price() }
                # ^ calls Shop.psm1:Item.Price
                First
                # ^ calls nothing
            }
        }
        #- run.ps1
        using module .\\Shop.psm1
        [cart]::open().first().PRICE()
        # ^ calls Shop.psm1:Cart.Open, Shop.psm1:Cart.First, Shop.psm1:Item.Price
        [Cart]::Shared.First()
        # ^ calls Shop.psm1:Cart.First
        function Show-Cart {
            [CmdletBinding()]
            param(
                [Parameter(Mandatory)]
                [Cart] $Cart,
                $Unknown
            )
            process { $Cart.First(); $Unknown.Price() }
            # ^ calls Shop.psm1:Cart.First
        }
        $made = New-Object 'Item'
        # ^ calls Shop.psm1:Item
        $made.Price()
        # ^ calls Shop.psm1:Item.Price
        $made = [Other]@{}
        $made.Price()
        # ^ calls Shop.psm1:Other.Price
        $script:cart = [Cart]::new()
        function Use-Cart { $script:cart.First() }
        # ^ calls Shop.psm1:Cart.First
        $json = Get-Content x | ConvertFrom-Json
        $json.Price()
        # ^ calls nothing
    """)


def test_the_parameters_of_a_script():
    check("""
        #- run.ps1
        using namespace System.IO

        <# Runs it. #>
        [CmdletBinding()]
        param ([Parameter(Mandatory)] [Job] $Job)
        begin {
            class Job { [void] Run() { } }
            class Task { [void] Run() { } }
            function Get-Size { 10MB }
        }
        process { $Job.Run(); Get-Size }
        # ^ calls run.ps1:Job.Run, run.ps1:Get-Size
    """)


def test_a_module_of_folders_and_its_tests():
    check(r"""
        #- Kit/Kit.psm1
        $public = @(Get-ChildItem -Path $PSScriptRoot\Public\*.ps1)
        $private = @(Get-ChildItem -Path $PSScriptRoot\Private\*.ps1)
        foreach ($import in @($public + $private)) {
            try { . $import.FullName } catch { throw }
        }
        Export-ModuleMember -Function $public.BaseName
        #- Kit/Public/Get-Kit.ps1
        function Get-Kit { Read-Kit }
        # ^ calls Kit/Private/Read-Kit.ps1:Read-Kit
        #- Kit/Private/Read-Kit.ps1
        function Read-Kit { }
        #- Kit/Old/Read-Kit.ps1
        function Read-Kit { }
        #- Tests/Kit.Tests.ps1
        BeforeAll { Import-Module "$PSScriptRoot/../Kit/Kit.psm1" -Force }
        Describe 'Kit' { It 'works' { Get-Kit | Should -Be 1 } }
        # ^ calls Kit/Public/Get-Kit.ps1:Get-Kit
        #- Kit/Old/Read-Kit.Tests.ps1
        BeforeAll {
            . $PSCommandPath.Replace('.Tests.ps1', '.ps1')
        }
        Describe 'Kit' { It 'reads' { Read-Kit } }
        # ^ calls Kit/Old/Read-Kit.ps1:Read-Kit
    """)


def test_files_that_a_pipeline_loads_and_a_prefix():
    check("""
        #- Net/Net.psm1
        Get-ChildItem (Join-Path $PSScriptRoot 'Public') -Filter *.ps1 | % { . $_.FullName }
        #- Net/Public/host.ps1
        function Get-Net { }
        #- Disk.psm1
        function Get-Disk { }
        #- run.ps1
        Import-Module -Name ./Net -Verbose:$false
        Import-Module './Disk.psm1' -Prefix My
        Get-Net; Get-Disk
        # ^ calls Net/Public/host.ps1:Get-Net
    """)


def test_a_file_that_loads_nothing_may_have_the_only_function_of_a_name():
    check("""
        #- Host.psm1
        function Get-Payload { }; function Get-Twin { }; function Get-Service { }
        function Read-Secret { }
        Export-ModuleMember Get-Payload, Get-Twin, Get-Service
        #- other.ps1
        function Get-Twin { }
        #- tests/stubs.ps1
        function Get-AzVM { }
        #- step.ps1
        Get-Payload
        # ^ may call Host.psm1:Get-Payload; calls nothing
        Get-Twin; Get-Service; Read-Secret; Get-AzVM
        # ^ calls nothing; may call nothing
        #- vendor.ps1
        Import-Module Vendor
        Get-Payload
        # ^ calls nothing; may call nothing
    """)
